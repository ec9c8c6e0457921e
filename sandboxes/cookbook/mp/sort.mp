{
  "format": 1,
  "components": {
    "By branch": {
      "type": "sort",
      "parameters": {"key": "{branch}"}
    },
    "First of each": {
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
    "Longest first": {
      "type": "sort-within-groups",
      "parameters": {
        "major-key": "{branch}",
        "minor-key": "{days descending}"
      }
    },
    "Shorter": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/shorter.dat"}
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "By branch.in"},
    {"from": "By branch.out", "to": "Longest first.in"},
    {"from": "Longest first.out", "to": "First of each.in"},
    {"from": "First of each.out", "to": "Longest.write"},
    {"from": "First of each.dup", "to": "Shorter.write"}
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
    "By branch": {"x": 240, "y": 136},
    "First of each": {"x": 656, "y": 136},
    "Loans": {"x": 32, "y": 136},
    "Longest": {"x": 864, "y": 136},
    "Longest first": {"x": 448, "y": 136},
    "Shorter": {"x": 864, "y": 240}
  }
}
