"""The public names."""

from gridreach._clean import fill_holes, keep_regions, sieve
from gridreach._costs import CostField, CostMap, CostRoute
from gridreach._distance import distance, split
from gridreach._edge_list import edge_list
from gridreach._flood import Flood, flood, flood_at, flood_levels, peaks, watershed
from gridreach._graphs import Order, Reach, components, order
from gridreach._judge import solve
from gridreach._label import label, label_with_stats
from gridreach._measure import Outlines, measure, outlines
from gridreach._path import PathFinder
from gridreach._puzzles import Containment, ForbiddenPoint, Ladder, OmokVerdict, contain, ladder, omok, regions
from gridreach._read_graph import read_graph
from gridreach._read_grid import read_grid
from gridreach._spread import SpreadSummary, spread, spread_summary

__all__ = [
    "Containment",
    "CostField",
    "CostMap",
    "CostRoute",
    "Flood",
    "ForbiddenPoint",
    "Ladder",
    "OmokVerdict",
    "Order",
    "Outlines",
    "PathFinder",
    "Reach",
    "SpreadSummary",
    "components",
    "contain",
    "edge_list",
    "distance",
    "fill_holes",
    "flood",
    "flood_at",
    "flood_levels",
    "keep_regions",
    "label",
    "label_with_stats",
    "ladder",
    "measure",
    "omok",
    "order",
    "outlines",
    "read_graph",
    "peaks",
    "read_grid",
    "regions",
    "sieve",
    "solve",
    "split",
    "spread",
    "spread_summary",
    "watershed",
]
