"""A comparison on a Dask cluster.  python examples/dask_cluster.py [HANDS]

It needs dask[distributed]. For a real cluster, give `Client` the scheduler's address, and install
this version of Draft Poker on its workers.
"""

import sys

from distributed import Client

from draftpoker import compare

if __name__ == "__main__":
    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as client:
        report = compare(
            ["yoker", "yoker-quick"],
            hands=int(sys.argv[1]) if sys.argv[1:] else 4000,
            seed=1,
            executor=client.get_executor(),
            measures={"biggest_loss": lambda hand: -min(hand.view().outcome.net)},
        )
    for variant in report.to_dict()["variants"]:
        loss = variant["measures"]["biggest_loss"]["value"]
        print(f"{variant['name']}: the biggest loser drops {loss:.1f} chips")
