"""The solver and the scorer each have a second process, for heavy jobs."""

import psutil

from tests.support.processes import wait_for

BOARD_R = list("iromenesplitrelasdsitrnopsaeitacedsm")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_light_work_goes_on_while_heavy_work_is_stuck_and_neither_dies_alone(stack, live):
    def heavy_process(service):
        (child,) = wait_for(psutil.Process(stack.processes[service].pid).children, "the fork")
        return child

    solver, scorer = heavy_process("solver"), heavy_process("scorer")
    ann = live.player("Ann")
    rules = {"start_seconds": 0, "round_seconds": 3600, "wrap": True}
    heavy = ann.channel([BOARD_R], rules)

    solver.suspend()
    ann.join(heavy)
    light = ann.playing()
    assert ann.get(heavy)["phase"] == "waiting"
    solver.resume()
    ann.wait_for_event(heavy, "round_started")

    scorer.suspend()
    for channel in (heavy, light):
        ann.ok("POST", f"{channel}/stop")
    ann.wait_for_event(light, "results_ready")
    assert ann.get(heavy)["phase"] == "scoring"
    scorer.resume()
    ann.wait_for_event(heavy, "results_ready")

    scorer.kill()
    assert stack.processes["scorer"].popen.wait(60) == 1
    assert "The process for heavy jobs ended with status -9." in stack.log("scorer")
    stack.processes["solver"].popen.kill()
    wait_for(lambda: has_ended(solver), "the solver's second process to end")
