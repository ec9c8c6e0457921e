{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Price": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.net :: in.l_extendedprice * (1 - in.l_discount) * (in.l_partkey % 10) / (in.l_partkey % 10);",
          "  out.l_comment :: string_upcase(in.l_comment);",
          "end;"
        ],
        "reject-threshold": "never-abort"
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
  "flows": [{"from": "Lineitem.read", "to": "Price.in"}, {"from": "Price.out", "to": "Result.write"}]
}
