schools:
  title: Schools and their teachings
  die: d66
  rows:
    - {name: Standing Heron, teaching: The fish does all the travelling.}
    - {name: Winter Plum, teaching: Open before it is safe.}
    - {name: Broken Oar, teaching: Whatever is left is the weapon.}
    - {name: Empty Sleeve, teaching: Let them cut where you were.}
    - {name: Third Bell, teaching: Be late. Let them think.}
    - {name: Falling Tile, teaching: Give no warning and bear no malice.}
    - {name: Reed in Flood, teaching: Lie down. Get up afterwards.}
    - {name: One Candle, teaching: Finish while you can still see.}
    - {name: Iron Kettle, teaching: Sing only when you are ready.}
    - {name: Low Swallow, teaching: Nobody guards their ankles.}
    - {name: Morning Frost, teaching: Be there before they wake.}
    - {name: Two Rivers, teaching: Join the blow and take it elsewhere.}
    - {name: Unlit Lantern, teaching: The feet speak first. Listen.}
    - {name: Old Well, teaching: Draw slowly and spill nothing.}
    - {name: Mountain Echo, teaching: Never speak first. Always speak last.}
    - {name: Split Bamboo, teaching: Only the first joint is hard.}
    - {name: Paper Door, teaching: Look weak in a useful place.}
    - {name: Returning Goose, teaching: Every cut has a way home.}
    - {name: Sleeping Ox, teaching: Make them go round.}
    - {name: Moon in the Pail, teaching: "Be struck, and be whole again."}
    - {name: Autumn Wasp, teaching: There is no next year.}
    - {name: Loaded Pine, teaching: Bend until the snow slides off.}
    - {name: Ninth Wave, teaching: Lose eight times on purpose.}
    - {name: Crooked Nail, teaching: What goes in bent stays in.}
    - {name: Borrowed Umbrella, teaching: Return everything you are given.}
    - {name: Distant Thunder, teaching: "By the time they hear, it is over."}
    - {name: Cold Hearth, teaching: Keep one ember and tell no one.}
    - {name: Silk Thread, teaching: Pull gently and do not stop.}
    - {name: Ebb Tide, teaching: Retreat until they are standing in mud.}
    - {name: White Fox, teaching: Leave tracks in both directions.}
    - {name: Last Persimmon, teaching: Outlast the leaves.}
    - {name: Stone Lantern, teaching: Choose a place and mean it.}
    - {name: Cut Kite, teaching: Hold on to nothing.}
    - {name: Ferry Pole, teaching: Push against what you cannot see.}
    - {name: Cicada Shell, teaching: Leave them something to hit.}
    - {name: Single Stroke, teaching: The ink does not forgive a second try.}

# Each row says “your rival” once; a sheet puts a name from the same table of players there.
grievances:
  title: Grievances
  die: d66
  rows:
    - Your rival spared your life before the whole garrison, and yawned. What had you begged for?
    - Your teacher left the school’s last scroll to your rival. You have seen it since, mending a window. Which line could you still read?
    - You held the bridge all night. The song about it names your rival. Who paid the singer?
    - Your rival returned your brother’s sword, cleaned and oiled, without a word. Where is your brother?
    - At the siege, your rival shut the gate with you outside. It was the right decision. Who was with you?
    - You wrote one love poem in your life, and your rival corrected it. Who received the better version?
    - Your rival wears your father’s hat, and it fits. What was the wager?
    - For three years you have eaten rice sent by a nameless friend. The carter works for your rival. What is being bought?
    - Your rival cut down your mother’s plum tree to warm a stranger. She has forgiven it. Who was the stranger?
    - You waited on the beach from dawn to dark, and your rival never came. What did you miss at home?
    - Your rival swore to the magistrate that you were elsewhere. The lie saved your neck. What did it cost your sister?
    - Your rival rode home from the war on your horse, which now answers to another name. Why were you on foot?
    - The cup was meant for you, but your rival passed it politely to your lord. Who else saw?
    - Your rival teaches your secret cut to children, for two coins a month. How did it get out?
    - You won your only famous duel because your rival let you. The notch is still in your blade. Who else can read it?
    - Your rival lit incense at your funeral, then moved into your house. Why did you stay dead so long?
    - When your lord fell, forty swore to avenge him. Only you and your rival are left. Whose name is missing from the oath?
    - Your rival carried you off the field against your orders. The banner stayed behind. Who flies it now?
    - Every new year, your rival sends you a wooden practice sword. This year’s was steel. What has changed?
    - Your daughter has left home to study under your rival. Her letters are happy. What would you not teach her?
    - Your rival bought your armour from the pawnshop and put it on a scarecrow. What did you need the money for?
    - One umbrella, two people, the bridge at dusk. One was your rival. Why do you still defend the other?
    - Your rival laughed once during your tea ceremony, eleven years ago. You have kept the bowl. What was so funny?
    - You trusted your rival with a sealed letter. It arrived a day late, and the castle burned. Where was that day spent?
    - Your rival took the blame for your crime and has been unbearably kind ever since. What did you do?
    - The smith made two blades and called one a failure. The other went to your rival. Why has yours never broken?
    - Your rival opened the sluice and saved the town. Your village lay downstream. What did you find in the mud?
    - Your dying teacher asked for your rival, and you were sent to carry the message. Why did you walk?
    - Your rival gave your name at an inn, and did something there. You are still getting gifts. Who sends them?
    - Your rival split your lip in practice, and apologised. You have not played the flute since. Who used to listen?
    - Your rival found you asleep on watch, and left a camellia on your chest. When will the price be named?
    - Your family’s grave is swept before you get there, every year, by your rival. Which of your dead is it for?
    - Your rival turned down the post that you now hold, and everybody knows it. What is wrong with the post?
    - As children, you and your rival buried a box and swore never to open it. The hole is fresh. What was inside?
    - Your rival shot your lord’s hawk, with your arrow. Exile has suited you. Why go back now?
    - Two scabbards touched in a crowded street. Neither you nor your rival wants this. Who keeps insisting?

last_lines:
  title: Last lines
  die: d66
  rows:
    - So that is how it is done.
    - Someone should bring the washing in.
    - The snow will tidy this.
    - I had only just paid for these sandals.
    - Tell my teacher it was close.
    - Look. The geese are early.
    - Keep the sword. It pulls to the left.
    - All that practice, and such a short afternoon.
    - Turn me towards the mountain.
    - I was thinking about plums.
    - The ferry can go without me.
    - My horse bites. Be patient with her.
    - How loud the grass is, down here.
    - Burn the letters. Read them first.
    - I had a better poem ready.
    - Now you will have to be the best.
    - Leave the gate open; the cat is out.
    - One cloud. I thought there would be more.
    - Again, but slowly. I want to see it.
    - The tea will be just right by now.
    - Say that it was raining.
    - I borrowed this body. Note the wear.
    - Forty winters, and I go in spring.
    - Do not let my brother choose the stone.
    - It weighs nothing, once you put it down.
    - You dropped your shoulder. Work on that.
    - Somebody else must wake the bell-ringer.
    - There is a coin in my hem for the digger.
    - The moon is in no hurry either.
    - I forgave you on the way here.
    - Ah. The other left.
    - Plant something that bears fruit.
    - The innkeeper is owed for two nights.
    - Dew on the blade, then only the blade.
    - Go home by the river. It is prettier.
    - Mother, I am coming in now.
