# Three grades of ordinary trouble. A sheet has one of each, in this order.
first_goals:
  title: Reminder
  rows:
    - Get through the checkout with a card that works.
    - Find a clean shirt before the eleven o’clock meeting.
    - Leave the building without passing the landlord.
    - Get the phone switched back on by teatime.
    - Turn up to your mother’s birthday with a present.
    - Explain where you were for the whole of Tuesday.
    - Put enough fuel in the car to reach the garage.
    - Return the neighbour’s ladder, or one like it.
    - Be elsewhere when the bill reaches the table.
    - Get a sick note for a week that is already over.
    - Collect your only suit without the ticket or the money.
    - Listen to all fourteen voicemails.
    - Get the bins out before the council writes again.
    - Eat one meal today that involves a plate.
    - Find out where you left the car on Friday.
    - Replace the office coffee money before it is counted.
    - Have the flat look lived in, but less, by six.
    - Talk the library down to a two-figure sum.
    - Get across town and back on an expired pass.
    - Ring your father without asking for anything.

second_goals:
  title: Second notice
  rows:
    - Find two months’ rent by Friday, or one by tonight.
    - Survive a review of work that you have not done.
    - Get the clamp off a car that is not insured.
    - Buy back your grandmother’s clock before Sunday lunch.
    - Have the power on again before your parents arrive.
    - Produce the qualification that got you the job.
    - Account for the five-a-side club’s missing subs.
    - Get the tooth seen to by a dentist you do not owe.
    - Keep two lenders from meeting at the same buffet.
    - Find the cat that you were paid to look after.
    - Hand in three years of receipts, starting from none.
    - Stop the downstairs ceiling from getting any wetter.
    - Deliver the kitchen that you took a deposit for.
    - Get your things out of storage before the auction.
    - Win back the shifts you swore you were too good for.
    - Give the wedding speech without mentioning the loan.
    - Persuade the bank that last month was unusual.
    - Move out of your friend’s place, or appear to.
    - Get the company laptop back from the pawnshop.
    - Pass an inspection of the room you have been subletting.

final_goals:
  title: Final demand
  rows:
    - Still have a front door key on the first of the month.
    - Reach the hearing on time, sober and in the right town.
    - Keep the bailiffs on the step until it gets dark.
    - Tell your mother what became of the house.
    - Come out of the audit with a job of any kind.
    - Put the funeral fund back before the funeral.
    - Find one person who will still stand as guarantor.
    - Get the business sold before anyone sees the books.
    - Go in for the test results, and stay to hear them.
    - Keep your licence, with eleven witnesses against you.
    - Find somewhere to sleep that has no handbrake.
    - Get your sister’s name off the loan before it defaults.
    - Be allowed to come home for Christmas.
    - Explain the fire to the insurers in just one version.
    - Pay the lender who does not send letters.
    - Get through the family meeting that is about you.
    - Make the tax office believe in the last six years.
    - Give the pension back to the aunt it belongs to.
    - Keep your name out of Thursday’s local paper.
    - Get your oldest friend to pick up, one last time.
