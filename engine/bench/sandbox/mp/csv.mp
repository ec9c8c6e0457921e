{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Sales": {
      "type": "read-csv",
      "parameters": {"url": "$DATA/sales.csv"},
      "formats": {"read": {"file": "$AI_DML/sales.dml"}}
    },
    "Keep": {"type": "filter-by-expression", "parameters": {"select-expr": "l_quantity < 40"}},
    "Result": {"type": "write-csv", "parameters": {"url": "$OUT"}}
  },
  "flows": [{"from": "Sales.read", "to": "Keep.in"}, {"from": "Keep.out", "to": "Result.write"}]
}
