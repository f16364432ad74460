from lifekit.cli import main

main()
