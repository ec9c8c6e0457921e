{
  "format": 1,
  "parameters": {
    "MIN_AMOUNT": {"default": "0", "description": "Smallest sale that counts"}
  },
  "components": {
    "Add store": {
      "type": "join",
      "parameters": {
        "driving": 1,
        "key": "{store_id}",
        "sorted-input": false,
        "transform": {"file": "$AI_XFR/price_sale.xfr"}
      },
      "formats": {"out": {"file": "$AI_DML/priced_sale.dml"}}
    },
    "Bad sales": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/bad_sales.dat"}
    },
    "By day": {
      "type": "sort",
      "parameters": {"key": "{day; region}"}
    },
    "Daily sales": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/daily_sales.dat"},
      "formats": {"write": {"file": "$AI_DML/daily_total.dml"}}
    },
    "Paid only": {
      "type": "filter-by-expression",
      "parameters": {
        "limit": 10,
        "reject-threshold": "use-limit-ramp",
        "select-expr": "status == \"paid\" and quantity * price >= $MIN_AMOUNT"
      }
    },
    "Sales": {
      "type": "input-file",
      "parameters": {
        "skip-lines": 1,
        "url": "$AI_SERIAL/sales.dat"
      },
      "formats": {"read": {"file": "$AI_DML/sale.dml"}}
    },
    "Stores": {
      "type": "input-file",
      "parameters": {
        "skip-lines": 1,
        "url": "$AI_SERIAL/stores.dat"
      },
      "formats": {"read": {"file": "$AI_DML/store.dml"}}
    },
    "Totals": {
      "type": "rollup",
      "parameters": {
        "key": "{day; region}",
        "transform": {"file": "$AI_XFR/daily_total.xfr"}
      }
    },
    "Unknown store": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/unknown_store.dat"}
    }
  },
  "flows": [
    {"from": "Sales.read", "to": "Paid only.in"},
    {"from": "Paid only.out", "to": "Add store.in1"},
    {"from": "Paid only.reject", "to": "Bad sales.write"},
    {"from": "Stores.read", "to": "Add store.in0"},
    {"from": "Add store.out", "to": "By day.in"},
    {"from": "Add store.unused1", "to": "Unknown store.write"},
    {"from": "By day.out", "to": "Totals.in"},
    {"from": "Totals.out", "to": "Daily sales.write"}
  ],
  "notes": [
    {
      "x": 480,
      "y": 40,
      "width": 368,
      "height": 72,
      "text": [
        "A week of till receipts becomes revenue by day and region.",
        "Press F5 to run it. Three receipts cannot be priced and are",
        "rejected; two come from a store that is not on the list."
      ]
    }
  ],
  "canvas": {
    "Add store": {"x": 480, "y": 168},
    "Bad sales": {"x": 368, "y": 312},
    "By day": {"x": 704, "y": 168},
    "Daily sales": {"x": 1152, "y": 168},
    "Paid only": {"x": 256, "y": 168},
    "Sales": {"x": 32, "y": 168},
    "Stores": {"x": 256, "y": 56},
    "Totals": {"x": 928, "y": 168},
    "Unknown store": {"x": 592, "y": 312}
  }
}
