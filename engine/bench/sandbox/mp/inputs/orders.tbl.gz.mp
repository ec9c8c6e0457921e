{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {"url": "$DATA/orders.tbl"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    },
    "Result": {"type": "output-file", "parameters": {"url": "$OUT"}}
  },
  "flows": [{"from": "Orders.read", "to": "Result.write"}]
}
