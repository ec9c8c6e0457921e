{
  "format": 1,
  "components": {
    "As dealt": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/as_dealt.dat"}
    },
    "As they come": {"type": "gather"},
    "By id": {
      "type": "merge",
      "parameters": {"key": "{id}"}
    },
    "By partition": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/by_partition.dat"}
    },
    "Copy": {"type": "replicate", "layout": 3},
    "Deal": {"type": "partition-by-round-robin"},
    "Gathered": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/gathered.dat"}
    },
    "In turn": {"type": "interleave"},
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Merged": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/merged.dat"}
    },
    "One by one": {"type": "concatenate"}
  },
  "flows": [
    {"from": "Copy.out", "to": "In turn.in"},
    {"from": "In turn.out", "to": "As dealt.write"},
    {"from": "Copy.out", "to": "One by one.in"},
    {"from": "One by one.out", "to": "By partition.write"},
    {"from": "Copy.out", "to": "By id.in"},
    {"from": "By id.out", "to": "Merged.write"},
    {"from": "Copy.out", "to": "As they come.in"},
    {"from": "As they come.out", "to": "Gathered.write"},
    {"from": "Loans.read", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Copy.in"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Departitioners bring partitions or flows together, and differ in the order that they give.",
        "Interleave undoes a round-robin deal. Concatenate gives one partition after another. Merge keeps sorted partitions sorted. Gather takes records as they come, and promises no order."
      ]
    }
  ],
  "canvas": {
    "As dealt": {"x": 864, "y": 136},
    "As they come": {"x": 656, "y": 424},
    "By id": {"x": 656, "y": 328},
    "By partition": {"x": 864, "y": 232},
    "Copy": {"x": 448, "y": 280},
    "Deal": {"x": 240, "y": 280},
    "Gathered": {"x": 864, "y": 424},
    "In turn": {"x": 656, "y": 136},
    "Loans": {"x": 32, "y": 280},
    "Merged": {"x": 864, "y": 328},
    "One by one": {"x": 656, "y": 232}
  }
}
