{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lines": {
      "type": "input-file",
      "parameters": {"url": "$DATA/nested.tbl"},
      "formats": {"read": {"file": "$AI_DML/nested.dml"}}
    },
    "Flatten": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.line.*;",
          "  out.net :: vector_sum(in.amounts);",
          "  out.l_shipdate :: first_defined(in.refund.received, in.delivery.shipped);",
          "  out.l_comment :: in.l_comment;",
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
          "  decimal(\"|\") l_linenumber;",
          "  decimal(\"|\".4) net;",
          "  date(\"YYYYMMDD\")(\"|\") l_shipdate;",
          "  string(\"\\n\") l_comment;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Lines.read", "to": "Flatten.in"}, {"from": "Flatten.out", "to": "Result.write"}]
}
