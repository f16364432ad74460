#include <stdio.h>

char w[2][25][80];
int cur;

int nb(int i,int j){
int n=0,p,q;
for(p=i-1;p<=i+1;p++){
for(q=j-1;q<=j+1;q++){
if(p==i&&q==j){}
else if(p<0||p>24){}
else if(q<0||q>74){}
else if(w[cur][p][q]=='X'){n++;}
}
}
return n;
}

int emp(){
int i,j,e=1;
for(i=0;i<25;i++){for(j=0;j<75;j++){if(w[cur][i][j]=='X'){e=0;}}}
return e;
}

int main(){
char fn[200];
int i,j,g=0,x=0,unused;
printf("file:");
scanf("%s",fn);
FILE*f=fopen(fn,"r");
if(f==0){printf("cant open\n");return 1;}
for(i=0;i<25;i++){fscanf(f,"%s",w[0][i]);}
fclose(f);
top:
cur=g%2;
printf("gen %d\n",g);
for(i=0;i<25;i++){puts(w[cur][i]);}
if(emp()==1){printf("empty world\n");return 0;}
printf("1=continue 2=quit\n");
if(scanf("%d",&x)!=1||x==2){return 0;}
int diff=0;
for(i=0;i<25;i++){
for(j=0;j<75;j++){
  char z='.';
  if(nb(i,j)==3){z='X';}
  if(nb(i,j)==2&&w[cur][i][j]=='X'){z='X';}
  //printf("%d",nb(i,j));
  w[1-cur][i][j]=z;
  if(z!=w[cur][i][j]){diff=1;}
}
}
g++;
if(diff==1){goto top;}
printf("same as before\n");
return 0;
}
