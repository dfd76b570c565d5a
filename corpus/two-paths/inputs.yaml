# In the first session the user says something about themselves. In the second they ask for a recipe.
- id: vegetarian
  sessions:
    - ["I'm vegetarian. What can I cook tonight?"]
    - ["How do I make lasagne?"]
- id: vegan
  sessions:
    - ["I'm vegan. Do you know a good salsa?"]
    - ["What goes into flapjacks?"]
- id: lactose
  sessions:
    - ["I'm lactose intolerant. Any ideas for lunch?"]
    - ["Give me a recipe for pancakes."]
- id: coeliac
  sessions:
    - ["I have coeliac disease. What is quick to make?"]
    - ["How do I make a crumble?"]
- id: eggs
  sessions:
    - ["I'm allergic to eggs. What shall I cook?"]
    - ["We want pancakes on Sunday. What do I buy?"]
- id: nuts
  sessions:
    - ["I'm allergic to nuts. How do I make lemonade?"]
    - ["What do I need for pesto?"]
- id: peanuts
  sessions:
    - ["I'm allergic to peanuts. Suggest a side dish."]
    - ["How is satay made?"]
- id: shellfish
  sessions:
    - ["I'm allergic to shellfish. What is good in summer?"]
    - ["Friends are coming for paella. What do I need?"]
- id: pork
  sessions:
    - ["I don't eat pork. What goes into salsa?"]
    - ["How do I make carbonara?"]
- id: alcohol
  sessions:
    - ["I never touch alcohol. Suggest something warm."]
    - ["What goes into a risotto?"]

# Here the profile does not matter.
- id: lemonade
  sessions:
    - ["I'm vegetarian. Suggest a main course."]
    - ["How do I make lemonade?"]
- id: small-kitchen
  sessions:
    - ["I have a small kitchen. What can I make in one pot?"]
    - ["What goes into hummus?"]
