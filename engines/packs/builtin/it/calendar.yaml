# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Calendar and room booking
about:
  - my calendar isn't working properly
  - I have a problem with a meeting invitation
  - I can't schedule a meeting
questions:
  missing: Are meetings or invitations missing from your calendar?
  one_device:
    text: Does the calendar look right in a browser?
    help: Open your webmail and switch to its calendar.
    cost: 2
  all_gone: Is the whole calendar empty?
  times: Do meetings show at the wrong time?
  series: Is the trouble with a repeating meeting?
  twice: Do meetings appear twice?
  someone_else: Is this about another person's calendar?
  read_only: Can you see the meeting, but not change it?
  room: Is this about booking a room?
  tentative: Is the room's reply tentative, or still to come?
  reminders: Are reminders failing to appear?
  link: Is the video link missing from an invitation?
  stranger: Are events from strangers appearing in your calendar?
possibilities:
  Missing meetings:
    yes: missing
    members:
      The calendar has stopped syncing:
        prior: 3
        yes: one_device
        probably_not: times
        symptoms: [meetings show on my laptop but not on my phone, my calendar isn't syncing]
        steps:
          - In the device's account settings, turn on Calendar for your work account and sign in if asked.
          - Close the calendar app, open it and refresh.
      The calendar is hidden:
        prior: 2
        yes: all_gone
        maybe: one_device
        symptoms: [all my appointments have vanished, my calendar is blank]
        steps:
          - Open the list of calendars at the side and tick your work calendar.
          - Clear any filter and go to Today.
      The invitation was filtered or declined:
        prior: 2
        symptoms: [I never received the meeting invite, one meeting disappeared from my calendar]
        steps:
          - Search Junk and Deleted Items for the meeting's title, and accept it from there.
          - If it isn't there, ask the organiser to send it again.
  The time zone is wrong:
    prior: 3
    yes: times
    maybe: one_device series
    symptoms: [my meetings are an hour off, invites show the wrong time since I travelled]
    steps:
      - Set the computer's time zone to automatic.
      - Set the same zone in the calendar's own settings, in the app and on the web.
  A repeating meeting is damaged:
    yes: series
    maybe: missing times
    cost: 2
    symptoms: [my recurring meeting shows differently for each attendee, a cancelled series keeps coming back]
    steps:
      - Ask the organiser to end the series today, which keeps its history.
      - Have them send a new series with an end date.
  The calendar is connected twice:
    yes: twice
    probably: one_device
    symptoms: [every meeting is duplicated, I see double calendar entries]
    steps:
      - Open the list of calendars and look for two with the same events.
      - Untick one. Don't delete the events, which can cancel real meetings.
  The calendar isn't shared with you:
    prior: 2
    yes: someone_else
    maybe: read_only missing
    symptoms: [I can't open my manager's calendar, I only see busy on a colleague's calendar]
    steps:
      - Ask its owner to share it with the level that you need, to view details or to edit.
      - Remove it from your list and add it again from their invitation.
  Only the organiser can change the meeting:
    yes: read_only
    maybe: series
    symptoms: [I can't edit or move a meeting, I can't cancel a meeting made by someone who left]
    steps:
      - Use Propose new time, or ask the organiser.
      - If they have left, decline it and send a new invitation of your own.
  Rooms:
    yes: room
    members:
      The room is taken or its rules refuse the booking:
        prior: 2
        maybe: series
        symptoms: [the meeting room declined my booking, I can't book a conference room]
        steps:
          - Read the room's reply, which names the clash or the limit.
          - Pick a free time in the scheduling view, and give a series an end date within a few months.
      The room needs someone's approval:
        yes: tentative
        symptoms: [my room booking is still pending, the room hasn't confirmed]
        steps:
          - Check that the room is added as a room, not just typed as the location.
          - Ask reception or the room's owner to approve it.
  Reminders are silenced:
    yes: reminders
    symptoms: [I don't get meeting reminders any more, calendar notifications stopped]
    steps:
      - Turn off Do Not Disturb and allow notifications for the calendar app.
      - Set a default reminder in the calendar's settings.
  The meeting add-in is turned off:
    prior: 2
    yes: link
    probably: one_device
    symptoms: [the Teams meeting button is missing in Outlook, my invite has no Zoom link]
    steps:
      - Close the calendar app, sign in to the meeting app, and open the calendar again.
      - If the button is still missing, turn on its add-in, or schedule from the meeting app itself.
  Spam invitations are added automatically:
    yes: stranger
    symptoms: [spam events keep appearing in my calendar]
    steps:
      - Report the event as junk, without opening its links or replying.
      - Set the calendar to add invitations only from known senders, and remove subscriptions that you don't recognise.
