"""A scorer that rates rounds of one second among players at one address, as a chaos run has."""

from dataclasses import replace

from quince.play import fair_play
from quince_services.cli import main

if __name__ == "__main__":
    new_ratings = fair_play.new_ratings
    fair_play.LEAST_SECONDS = 1
    fair_play.new_ratings = lambda round_, *more: new_ratings(replace(round_, addresses={}), *more)
    main(["scorer"])
