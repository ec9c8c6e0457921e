{
  "format": 1,
  "parameters": {
    "FEED": {"default": "payments.ebc", "description": "The file in data/ to read"}
  },
  "components": {
    "Audit": {
      "type": "rollup",
      "parameters": {
        "key": "{}",
        "output-without-input": "at-shutdown",
        "transform": {"file": "$AI_XFR/audit.xfr"}
      },
      "formats": {"out": {"file": "$AI_DML/audit.dml"}}
    },
    "Both": {"type": "replicate"},
    "Details": {
      "type": "reformat",
      "parameters": {
        "select": "kind == \"D\"",
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.detail.*;",
          "  out.payee :: string_trim(in.detail.payee);",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/payment.dml"}}
    },
    "Feed": {
      "type": "input-file",
      "parameters": {"url": "$AI_SERIAL/$FEED"},
      "formats": {"read": {"file": "$AI_DML/feed.dml"}}
    },
    "Payments": {
      "type": "write-csv",
      "parameters": {"url": "$AI_SERIAL/out/payments.csv"}
    },
    "Receipt": {
      "type": "write-json",
      "parameters": {"url": "$AI_SERIAL/out/receipt.json"}
    }
  },
  "flows": [
    {"from": "Feed.read", "to": "Both.in"},
    {"from": "Both.out", "to": "Details.in"},
    {"from": "Both.out", "to": "Audit.in"},
    {"from": "Details.out", "to": "Payments.write"},
    {"from": "Audit.out", "to": "Receipt.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 88,
      "text": [
        "A mainframe's file of payments becomes CSV. It is EBCDIC, with zoned and packed decimals and three kinds of record; select Feed and press F3 to see them, and their bytes.",
        "Audit counts and adds the payments, and stops the job unless the trailer agrees. Set FEED to short.ebc to see that: a job that fails leaves its outputs as they were."
      ]
    }
  ],
  "canvas": {
    "Audit": {"x": 448, "y": 264},
    "Both": {"x": 240, "y": 208},
    "Details": {"x": 448, "y": 160},
    "Feed": {"x": 32, "y": 208},
    "Payments": {"x": 656, "y": 160},
    "Receipt": {"x": 656, "y": 264}
  }
}
