{
  "format": 1,
  "components": {
    "As dealt": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/as_dealt.dat"}
    },
    "By partition": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/by_partition.dat"}
    },
    "Concatenate": {"type": "concatenate"},
    "Gather": {"type": "gather"},
    "Gathered": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/gathered.dat"}
    },
    "Interleave": {"type": "interleave"},
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Merge": {
      "type": "merge",
      "parameters": {"key": "{id}"}
    },
    "Merged": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/merged.dat"}
    },
    "Replicate": {"type": "replicate", "layout": 3},
    "Round-robin": {"type": "partition-by-round-robin"}
  },
  "flows": [
    {"from": "Replicate.out", "to": "Interleave.in"},
    {"from": "Interleave.out", "to": "As dealt.write"},
    {"from": "Replicate.out", "to": "Concatenate.in"},
    {"from": "Concatenate.out", "to": "By partition.write"},
    {"from": "Replicate.out", "to": "Merge.in"},
    {"from": "Merge.out", "to": "Merged.write"},
    {"from": "Replicate.out", "to": "Gather.in"},
    {"from": "Gather.out", "to": "Gathered.write"},
    {"from": "Loans.read", "to": "Round-robin.in"},
    {"from": "Round-robin.out", "to": "Replicate.in"}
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
    "As dealt": {"x": 944, "y": 136},
    "By partition": {"x": 944, "y": 232},
    "Concatenate": {"x": 736, "y": 232},
    "Gather": {"x": 736, "y": 424},
    "Gathered": {"x": 944, "y": 424},
    "Interleave": {"x": 736, "y": 136},
    "Loans": {"x": 32, "y": 280},
    "Merge": {"x": 736, "y": 328},
    "Merged": {"x": 944, "y": 328},
    "Replicate": {"x": 448, "y": 280},
    "Round-robin": {"x": 240, "y": 280}
  }
}
