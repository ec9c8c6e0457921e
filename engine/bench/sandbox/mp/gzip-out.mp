{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {"url": "$DATA/orders.tbl"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    },
    "Pick": {"type": "reformat"},
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT.gz"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") o_orderkey;",
          "  decimal(\"|\".2) o_totalprice;",
          "  string(\"\\n\") o_comment;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Orders.read", "to": "Pick.in"}, {"from": "Pick.out", "to": "Result.write"}]
}
