from fablekeep.cli import main

main()
