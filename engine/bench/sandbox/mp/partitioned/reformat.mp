{
  "format": 1,
  "parameters": {
    "DATA": {"description": "Folder of TPC-H .tbl files"},
    "OUT": {"description": "Folder of result files"}
  },
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/lineitem/0.tbl", "$DATA/lineitem/1.tbl", "$DATA/lineitem/2.tbl", "$DATA/lineitem/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/lineitem.dml"}
      }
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
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {
        "url": {"paths": ["$OUT/0.tbl", "$OUT/1.tbl", "$OUT/2.tbl", "$OUT/3.tbl"]}
      },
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
