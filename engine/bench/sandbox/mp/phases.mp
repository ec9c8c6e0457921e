{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Keep": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "l_quantity < 40 and l_shipdate <= (date(\"YYYY-MM-DD\"))\"1998-09-02\""}
    },
    "Price": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.net :: in.l_extendedprice * (1 - in.l_discount);",
          "  out.l_comment :: string_upcase(in.l_comment);",
          "end;"
        ]
      },
      "phase": 1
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
  "flows": [
    {"from": "Lineitem.read", "to": "Keep.in"},
    {"from": "Keep.out", "to": "Price.in"},
    {"from": "Price.out", "to": "Result.write"}
  ]
}
