# What a duellist says as the hands come down.
fierce_phrases:
  title: Fierce phrases
  die: d20
  rows:
    - I come down like snow off a temple roof.
    - The boar does not ask the way.
    - One of us is firewood.
    - The dam has held for long enough.
    - I strike the bell to break it.
    - Here is the whole storm at once.
    - I cut the gate, and whoever is behind it.
    - The rockfall makes its own road.
    - I brought nothing for the journey home.
    - Hail does not count the barley.
    - My shout arrives second.
    - Both hands, and all my ancestors.
    - The fire takes the stairs three at a time.
    - I aim for the ground beneath you.
    - The wave has come a long way for this.
    - Let the scabbard find another sword.
    - The tallest cedar hears it first.
    - I spend the whole winter’s rice tonight.
    - The hawk shuts its wings.
    - Stand there. It will save time.

focused_phrases:
  title: Focused phrases
  die: d20
  rows:
    - The needle knows where the cloth is thin.
    - One drip finds the sleeper’s neck.
    - I wait for you to breathe in.
    - The kingfisher wets only its beak.
    - There is a loose thread at your wrist.
    - Frost enters by the smallest crack.
    - I take one plum and leave the branch.
    - Between two raindrops, a road.
    - You blink on the count of four.
    - Moonlight needs no key.
    - I sign my name in very small letters.
    - The mantis has finished praying.
    - An inch will be enough.
    - I trim the wick and spare the flame.
    - The arrow left some time ago.
    - Every knot has one end showing.
    - I place the last stone on the board.
    - The splinter defeats the carpenter.
    - Your shadow moved before you did.
    - Hold still. This is delicate work.

defence_phrases:
  title: Defence phrases
  die: d20
  rows:
    - The willow agrees with every wind.
    - You have wounded some mist.
    - I am not at home to visitors.
    - The pond closes over the stone.
    - Show me that one again.
    - Rain is the roof’s teacher.
    - Half a step is a long way to miss by.
    - The mountain has no other plans.
    - I open the door that you are charging.
    - The gourd bobs up somewhere else.
    - My sleeve accepts your apology.
    - The tortoise is taking notes.
    - Smoke makes room for the axe.
    - I lend you the place where I stood.
    - The ferry is on the other bank.
    - Go on. I am listening.
    - The seed is not troubled by snow.
    - A full moon, and no way to reach it.
    - I count your steps for later.
    - The river goes round.
