"""What the commission, payout and table drills share: choosing stakes, and marking what is paid."""
