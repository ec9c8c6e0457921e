{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Visits": {
      "type": "input-file",
      "parameters": {"url": "$DATA/visits.tbl"},
      "formats": {"read": {"file": "$AI_DML/visits.dml"}}
    },
    "Order": {"type": "sort", "parameters": {"key": "{page; seconds}"}},
    "Result": {"type": "output-file", "parameters": {"url": "$OUT"}}
  },
  "flows": [{"from": "Visits.read", "to": "Order.in"}, {"from": "Order.out", "to": "Result.write"}]
}
