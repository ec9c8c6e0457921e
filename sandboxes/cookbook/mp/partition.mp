{
  "format": 1,
  "components": {
    "By Expression": {
      "type": "partition-by-expression",
      "parameters": {"function": "if (days <= 14) 0 else 1"}
    },
    "By Key": {
      "type": "partition-by-key",
      "parameters": {"key": "{reader}"}
    },
    "Loans": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Long loans": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/long_loans.dat"}
    },
    "Reader days": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/reader_days.dat"}
    },
    "Replicate": {"type": "replicate"},
    "Short loans": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/short_loans.dat"}
    },
    "Total": {
      "type": "rollup",
      "layout": 4,
      "parameters": {
        "key": "{reader}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.reader :: in.reader;",
          "  out.days :: sum(in.days);",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"|\") reader;",
          "  decimal(\"\\n\") days;",
          "end"
        ]
      }
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Replicate.in"},
    {"from": "Replicate.out", "to": "By Key.in"},
    {"from": "By Key.out", "to": "Total.in"},
    {"from": "Total.out", "to": "Reader days.write"},
    {"from": "Replicate.out", "to": "By Expression.in"},
    {"from": "By Expression.out", "to": "Short loans.write"},
    {"from": "By Expression.out", "to": "Long loans.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Partitioners share records out, among partitions or among flows.",
        "By Key sends equal keys to the same one of four partitions, so each copy of Total sees whole groups. By Expression picks a flow with an expression. A serial graph uses every core anyway; layouts are for multifiles and clusters."
      ]
    }
  ],
  "canvas": {
    "By Expression": {"x": 448, "y": 280},
    "By Key": {"x": 448, "y": 144},
    "Loans": {"x": 32, "y": 200},
    "Long loans": {"x": 864, "y": 328},
    "Reader days": {"x": 864, "y": 144},
    "Replicate": {"x": 240, "y": 200},
    "Short loans": {"x": 864, "y": 240},
    "Total": {"x": 656, "y": 144}
  }
}
