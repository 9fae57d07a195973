"""Fits the numbers that bots bet by, by policy iteration on the real engine.

Each iteration plays hands against the `field`, tries both moves at casual's `close_decisions`, and
takes a `step` toward the thresholds that would have won most. `fitting` runs the iterations.
"""
