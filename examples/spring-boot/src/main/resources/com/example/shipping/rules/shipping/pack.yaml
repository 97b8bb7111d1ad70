semantics: drools
given: [com.example.shipping.Parcel]
answer: [com.example.shipping.Price]
focus: [charges]
