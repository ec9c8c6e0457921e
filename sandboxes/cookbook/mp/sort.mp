{
  "format": 1,
  "components": {
    "Dedup Sorted": {
      "type": "dedup-sorted",
      "parameters": {"key": "{branch}"}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Longest": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/longest.dat"}
    },
    "Shorter": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/shorter.dat"}
    },
    "Sort": {
      "type": "sort",
      "parameters": {"key": "{branch}"}
    },
    "Within Groups": {
      "type": "sort-within-groups",
      "parameters": {
        "major-key": "{branch}",
        "minor-key": "{days descending}"
      }
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Sort.in"},
    {"from": "Sort.out", "to": "Within Groups.in"},
    {"from": "Within Groups.out", "to": "Dedup Sorted.in"},
    {"from": "Dedup Sorted.out", "to": "Longest.write"},
    {"from": "Dedup Sorted.dup", "to": "Shorter.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Finds each branch's longest loan.",
        "Sort orders all the records, and spills to disk if it must. Sort within Groups refines an order, and holds only one group at a time. Dedup Sorted then keeps the first of each group, and sends the others to its dup port."
      ]
    }
  ],
  "canvas": {
    "Dedup Sorted": {"x": 656, "y": 136},
    "Loans": {"x": 32, "y": 136},
    "Longest": {"x": 864, "y": 136},
    "Shorter": {"x": 864, "y": 240},
    "Sort": {"x": 240, "y": 136},
    "Within Groups": {"x": 448, "y": 136}
  }
}
