{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Make": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.l_orderkey :: in.l_orderkey;",
          "  out.l_quantity :: if (in.l_partkey % 3 != 0) in.l_quantity;",
          "  out.l_extendedprice :: if (in.l_partkey % 5 != 0) in.l_extendedprice;",
          "  out.l_discount :: if (in.l_partkey % 2 != 0) in.l_discount;",
          "  out.l_shipdate :: if (in.l_partkey % 7 != 0) in.l_shipdate;",
          "  out.l_shipmode :: if (in.l_partkey % 11 != 0) in.l_shipmode;",
          "  out.l_comment :: if (in.l_partkey % 4 != 0) in.l_comment;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/gaps.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
