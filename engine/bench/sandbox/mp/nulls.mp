{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Gaps": {
      "type": "input-file",
      "parameters": {"url": "$DATA/gaps.tbl"},
      "formats": {"read": {"file": "$AI_DML/gaps.dml"}}
    },
    "Fill": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.l_orderkey :: in.l_orderkey;",
          "  out.l_quantity :: first_defined(in.l_quantity, 1);",
          "  out.l_extendedprice :: in.l_extendedprice * in.l_quantity;",
          "  out.l_discount :: in.l_discount;",
          "  out.l_shipdate :: in.l_shipdate;",
          "  out.l_shipmode :1: in.l_shipmode;",
          "  out.l_shipmode :: \"UNKNOWN\";",
          "  out.l_comment :: if (is_defined(in.l_shipdate)) in.l_comment;",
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
  "flows": [{"from": "Gaps.read", "to": "Fill.in"}, {"from": "Fill.out", "to": "Result.write"}]
}
