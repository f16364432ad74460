// Assignment: The Game of Life
// I tested this with life0 to life5 and a block in every corner.

#include <stdio.h>

// Function to count the neighbours
int neighbourCounter(char theWorld[25][75], int down, int across)
{
    int counter = 0;

    // the row above
    if (down != 0)
    {
        if (theWorld[down - 1][across] == 'X')
        {
            counter++;
        }
        if (across != 0 && theWorld[down - 1][across - 1] == 'X')
        {
            counter++;
        }
        if (across != 74 && theWorld[down - 1][across + 1] == 'X')
        {
            counter++;
        }
    }
    // left and right
    if (across != 0 && theWorld[down][across - 1] == 'X')
    {
        counter++;
    }
    if (across != 74 && theWorld[down][across + 1] == 'X')
    {
        counter++;
    }
    // the row below
    if (down != 24)
    {
        if (theWorld[down + 1][across] == 'X')
        {
            counter++;
        }
        if (across != 0 && theWorld[down + 1][across - 1] == 'X')
        {
            counter++;
        }
        if (across != 74 && theWorld[down + 1][across + 1] == 'X')
        {
            counter++;
        }
    }
    return counter;
}

// Function to see if it is empty
char emptyChecker(char theWorld[25][75])
{
    int dots = 0;
    int down, across;
    for (down = 0; down < 25; down++)
    {
        for (across = 0; across < 75; across++)
        {
            if (theWorld[down][across] == '.')
            {
                dots++;
            }
        }
    }
    if (dots == 1875)
    {
        return 'Y';
    }
    return 'N';
}

int main()
{
    // variables
    char theWorld[25][75];
    char lastWorld[25][75];
    char nameOfFile[100];
    char reply = 'Y';
    char isSame = 'N';
    int genNumber = 0;
    int down, across, counter;
    FILE *theFile;

    printf("*******************************\n");
    printf("*      THE GAME OF LIFE       *\n");
    printf("*******************************\n");
    printf("X is a live cell and . is a dead cell.\n\n");
    printf("What is the name of the file (for example life1.dat)? ");
    scanf("%s", nameOfFile);

    theFile = fopen(nameOfFile, "r");
    if (theFile == NULL)
    {
        printf("I could not open the file.\n");
        return 0;
    }
    for (down = 0; down < 25; down++)
    {
        for (across = 0; across < 75; across++)
        {
            fscanf(theFile, " %c", &theWorld[down][across]);
        }
    }
    fclose(theFile);

    while (reply == 'Y' || reply == 'y')
    {
        // print it
        printf("\nHere is generation %d\n", genNumber);
        for (down = 0; down < 25; down++)
        {
            for (across = 0; across < 75; across++)
            {
                printf("%c", theWorld[down][across]);
                lastWorld[down][across] = theWorld[down][across];
            }
            printf("\n");
        }

        if (emptyChecker(theWorld) == 'Y')
        {
            printf("The world is empty so the game has ended.\n");
            return 0;
        }
        if (isSame == 'Y')
        {
            printf("Nothing is changing so the game has ended.\n");
            return 0;
        }

        printf("Enter Y to see generation %d or N to quit: ", genNumber + 1);
        scanf(" %c", &reply);

        // do the rules
        isSame = 'Y';
        for (down = 0; down < 25; down++)
        {
            for (across = 0; across < 75; across++)
            {
                counter = neighbourCounter(lastWorld, down, across);
                if (lastWorld[down][across] == 'X' && counter < 2)
                {
                    theWorld[down][across] = '.';
                    isSame = 'N';
                }
                if (lastWorld[down][across] == 'X' && counter > 3)
                {
                    theWorld[down][across] = '.';
                    isSame = 'N';
                }
                if (lastWorld[down][across] == '.' && counter == 3)
                {
                    theWorld[down][across] = 'X';
                    isSame = 'N';
                }
            }
        }
        genNumber = genNumber + 1;
    }

    printf("You chose to quit. Have a nice day.\n");
    return 0;
}
