"""Joining a Ray cluster, or starting one that keeps to this machine."""

import os
from typing import Any
from unittest import mock

import ray


def connect() -> None:
    if ray.is_initialized():
        return
    if os.environ.get("RAY_ADDRESS"):
        ray.init()
    else:
        start_local()


def start_local(**options: Any) -> None:
    """Starts a cluster on loopback, with no dashboard and no usage reports.

    A job does this itself if it has no cluster. The options, such as `num_cpus`, are those of
    `ray.init`. The cluster ends with this process, or at `ray.shutdown()`.
    """
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    # Only the numbers of the parts pass through the object store.
    options = {"object_store_memory": 256 << 20, **options}
    with (
        # Despite its name, this keeps Ray on loopback on every system.
        mock.patch.dict(os.environ, RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"),
        mock.patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # Even with the dashboard and usage reports off, this server would probe the clouds'
        # metadata addresses. Both names are private, so pyproject.toml bounds Ray's version.
        mock.patch("ray._private.node.Node.start_api_server"),
    ):
        ray.init(address="local", include_dashboard=False, **options)
