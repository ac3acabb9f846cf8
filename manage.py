#!/usr/bin/env python
from fablekeep.cli import main

if __name__ == "__main__":
    main()
