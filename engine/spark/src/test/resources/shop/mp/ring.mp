{
  "format": 1,
  "components": {
    "Sales": {
      "type": "input-file",
      "parameters": {"url": "$IN/sales-*.dat"},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Copy": {"type": "replicate"},
    "Deal": {"type": "partition-by-round-robin"},
    "Pass": {"type": "replicate", "layout": 3},
    "Back": {"type": "interleave"},
    "Twice": {"type": "replicate"},
    "Last": {"type": "replicate"},
    "Same": {"type": "compare-records"},
    "Again": {
      "type": "input-file",
      "parameters": {"url": "$IN/sales-0a.dat"},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Both": {"type": "concatenate"},
    "Log": {"type": "output-file", "parameters": {"url": "$OUT/log.dat", "append": true}},
    "Each": {
      "type": "write-multiple-files",
      "parameters": {
        "transform": "out :: get_filename(in) = begin out :: string_concat(\"$OUT/by-\", (string(\"\")) (decimal(\"\")) (in.id % 3)); end;"
      }
    }
  },
  "flows": [
    {"from": "Sales.read", "to": "Copy.in"},
    {"from": "Copy.out", "to": "Deal.in"},
    {"from": "Copy.out", "to": "Same.in0"},
    {"from": "Deal.out", "to": "Pass.in"},
    {"from": "Pass.out", "to": "Back.in"},
    {"from": "Back.out", "to": "Twice.in"},
    {"from": "Twice.out", "to": "Same.in1"},
    {"from": "Twice.out", "to": "Both.in"},
    {"from": "Again.read", "to": "Both.in"},
    {"from": "Both.out", "to": "Last.in"},
    {"from": "Last.out", "to": "Log.write"},
    {"from": "Last.out", "to": "Each.in"}
  ]
}
