# For a typed thing that has no bundle. `noun` is the thing with capitals, and every line has to suit any.
any_titles:
  hidden: true
  rows:
    - {text: "the Eternal {{ noun }}"}
    - {text: "the Almighty {{ noun }}"}
    - {text: "the One True {{ noun }}"}
    - {text: "{{ noun }} of Destiny"}
    - {text: "{{ noun }} of the Heavens"}
    - {text: "the Foretold {{ noun }}"}
    - {text: "{{ noun }} Triumphant"}
    - {text: "the Undying {{ noun }}"}

# Two for each seat at the largest table.
any_assets:
  hidden: true
  rows:
    - name: {text: "The Original {{ noun }}"}
      verb: Embody
      kind: Artefact
      legend: I embodied the idea so well that the one they were all copied from stood down.
    - name: {text: "The Imperial {{ noun }}"}
      verb: Wield
      kind: Artefact
      legend: I wielded it by mistake at a coronation, and nobody cared to correct me.
    - name: {text: "The Colossal {{ noun }}"}
      verb: Enlarge
      kind: Artefact
      legend: I enlarged it until the besiegers could find nowhere to camp.
    - name: {text: "The Sunken {{ noun }}"}
      verb: Salvage
      kind: Artefact
      legend: I salvaged it from a drowned kingdom. There was no room in the boat for the king.
    - name: {text: "The Unholy {{ noun }}"}
      verb: Redeem
      kind: Artefact
      legend: I redeemed it from the Devil, who had lost the ticket.
    - name: {text: "The Ultimate {{ noun }}"}
      verb: Perfect
      kind: Artefact
      legend: I perfected it on the ninth try. The other eight are now deserts.
    - name: {text: "The Order of the {{ noun }}"}
      verb: Preach
      kind: Organisation
      legend: I preached on my one subject for a year. Those still awake took vows.
    - name: {text: "The {{ noun }} Guard"}
      verb: Brandish
      kind: Organisation
      legend: I brandished what I had at an army, and it assumed that I knew something.
    - name: {text: "The Royal {{ noun }} Society"}
      verb: Explain
      kind: Organisation
      legend: I explained myself to forty professors. They meet weekly to discuss what I meant.
    - name: {text: "The {{ noun }} Cartel"}
      verb: Hoard
      kind: Organisation
      legend: I hoarded the whole supply, until the merchants came to ask for work.
    - name: {text: "The Cult of the {{ noun }}"}
      verb: Manifest
      kind: Organisation
      legend: I manifested in a village pond. They have put up a roof and a gift shop.
    - name: {text: "The {{ noun }} Plague"}
      verb: Multiply
      kind: Magic
      legend: I multiplied in a tyrant’s bedroom until he let everybody go.
    - name: {text: "The Sign of the {{ noun }}"}
      verb: Portend
      kind: Magic
      legend: I portended over a battlefield, and both sides thought it best to go home.
    - name: {text: "The {{ noun }} Curse"}
      verb: Inflict
      kind: Magic
      legend: I inflicted my likeness on a rude prince. His family prefers him this way.
    - name: {text: "The {{ noun }} Blessing"}
      verb: Bestow
      kind: Magic
      legend: I bestowed it at a christening, and the wicked fairy could think of no answer.
    - name: {text: "The Great {{ noun }} Trick"}
      verb: Conjure
      kind: Magic
      legend: I conjured with the Moon’s own hat, and she still asks how it was done.
