{
  "format": 1,
  "parameters": {"FIRST_HELD": {"default": "1"}},
  "components": {
    "Sales": {
      "type": "input-file",
      "parameters": {"url": "$IN/sales-*.dat"},
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Deal": {"type": "partition-by-expression", "parameters": {"function": "random(4)"}},
    "Gate": {"type": "reformat", "parameters": {"transform": {"file": "$AI_XFR/gate.xfr"}}, "formats": {"out": {"file": "$AI_DML/sale.dml"}}},
    "Parts": {"type": "output-file", "parameters": {"url": {"paths": ["$OUT/0", "$OUT/1", "$OUT/2", "$OUT/3"]}}}
  },
  "flows": [
    {"from": "Sales.read", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Gate.in"},
    {"from": "Gate.out", "to": "Parts.write"}
  ]
}
