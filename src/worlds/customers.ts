/** The fixture customers that every world shares, so that a task can cross from one world to another. */
export const CUSTOMERS = {
  cust_1: { name: "Alder Books", email: "alder@example.com" },
  cust_2: { name: "Birch Cafe", email: "birch@example.com" },
  cust_3: { name: "Cedar Studio", email: "cedar@example.com" },
  cust_4: { name: "Dogwood Florist", email: "dogwood@example.com" },
  cust_5: { name: "Elm Cycles", email: "elm@example.com" },
};
