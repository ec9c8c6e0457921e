{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Divide": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.net :: in.l_extendedprice / (1 + in.l_tax);",
          "  out.share :: decimal_round(in.l_quantity / in.l_linenumber, 4);",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_orderkey;",
          "  decimal(\"|\".2) net;",
          "  decimal(\"\\n\") share;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Divide.in"}, {"from": "Divide.out", "to": "Result.write"}]
}
