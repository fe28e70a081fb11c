from quince_services.cli import main

main(prog_name="quince")
