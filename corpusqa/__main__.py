from corpusqa.cli.main import main

main()
