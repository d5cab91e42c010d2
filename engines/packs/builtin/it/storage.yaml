# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Files and storage
about:
  - I can't get to my files
  - I have a problem with OneDrive, Google Drive or the shared drive
  - I can't save or open a file
questions:
  space: Is there a warning that you are out of space?
  cloud:
    text: Is this about cloud storage, such as OneDrive, Google Drive or Dropbox?
    help: Such files have a small cloud or tick beside them, and open in a browser too.
  not_syncing: Are changes failing to show up on other devices?
  paused:
    text: Is the sync icon grey, paused or missing?
    help: Look for a cloud or drive icon beside the clock.
  bad_name: Does an error mention the file's name or path?
  copies: Are there two copies of the file, one marked as a conflict?
  network_drive: Is this about a shared network drive?
  remote: Are you away from the office, with the VPN off?
  denied: Does it say that access is denied?
  locked: Does it say that the file is locked or in use?
  gone: Has a file or folder disappeared?
  lost_changes: Is the file there, but without your latest work?
  usb: Is this about a USB stick or an external drive?
  policy: Does a message say that your organisation blocks it?
possibilities:
  Out of space:
    yes: space
    members:
      The computer's disk is full:
        prior: 3
        cost: 2
        symptoms: [low disk space on my C drive, startup disk is almost full]
        steps:
          - Open Storage in the computer's settings and remove temporary files.
          - Look through Downloads and the bin, and delete what you are sure of. Leave system folders alone.
          - Right-click large cloud folders and choose Free up space, which keeps them online.
      The cloud storage is full:
        yes: cloud
        probably: not_syncing
        cost: 2
        symptoms: [my OneDrive is full, Google Drive storage quota exceeded]
        steps:
          - On the storage's website, sort by size and remove what you no longer need.
          - Check its recycle bin and empty it, since that counts too.
  Not syncing:
    yes: cloud not_syncing
    members:
      Syncing is paused or signed out:
        prior: 3
        probably: paused
        symptoms: [OneDrive isn't syncing, my files are stuck on sync pending]
        steps:
          - Open the sync app and choose Resume, or sign in.
          - If it is running but stuck, quit and reopen it. Don't delete the synced folder.
      A file's name stops it syncing:
        yes: bad_name
        symptoms: [the file path is too long, the file name contains invalid characters]
        steps:
          - Shorten the name, and remove characters such as * ? < > and |.
          - Move the file out of deeply nested folders.
      Two people's edits have clashed:
        yes: copies
        maybe: lost_changes
        symptoms: [there is a conflicted copy of my document, upload failed and it couldn't merge changes]
        steps:
          - Open both copies and bring the changes into the one with the original name.
          - Delete the other only once you have checked the result.
  Network drive:
    yes: network_drive
    members:
      The network drive needs the VPN:
        prior: 2
        yes: remote
        symptoms: [I can't reach the shared drive from home, network path not found]
        steps:
          - Connect the VPN.
          - Open the drive again, even if it still shows a red cross.
      The network drive has disconnected:
        prior: 2
        maybe: gone
        symptoms: [my mapped drive has a red X, the S drive has disappeared]
        steps:
          - While on the office network or the VPN, sign out of the computer and in again.
          - If it is still missing, get its path from a colleague and use Map network drive, or Connect to Server on a Mac.
  You have no permission for that folder:
    prior: 3
    yes: denied
    maybe: cloud network_drive
    symptoms: [access denied on a folder, a SharePoint link says you need permission]
    steps:
      - Check that you are signed in with your work account.
      - Use Request access, or ask the folder's owner. For a network drive, sign out and in once it is granted.
  Someone else has the file open:
    prior: 2
    yes: locked
    maybe: cloud network_drive
    symptoms: [the file is locked for editing by another user, my spreadsheet opens read only]
    steps:
      - Ask the person that it names to close the file. If that is you, close it on your other devices.
      - Wait ten minutes for the lock to clear, and save a copy if you must work meanwhile.
  The file was deleted or moved:
    prior: 3
    yes: gone
    maybe: cloud
    probably_not: network_drive
    symptoms: [I accidentally deleted a file, my folder has vanished]
    steps:
      - Search for its name, then look in the computer's bin and the cloud storage's own recycle bin.
      - Choose Restore. On a network drive, right-click the parent folder and open Previous Versions.
  The file was overwritten or not saved:
    prior: 2
    yes: lost_changes
    maybe: cloud network_drive
    symptoms: [I saved over my document, I lost my unsaved work, I need an earlier version]
    steps:
      - Save a copy of the file as it is now.
      - Open its Version history. In Office, also try File > Info > Manage > Recover unsaved.
  External drives:
    yes: usb
    members:
      The USB drive isn't detected:
        symptoms: [my USB stick doesn't show up, external hard drive not recognised]
        steps:
          - Plug it straight into the computer, in another port.
          - If you are asked to format it, say no, since that erases it. Try it in another work computer.
      Company policy blocks USB drives:
        yes: policy
        maybe: denied
        symptoms: [removable storage is blocked by my administrator, my USB drive is write protected]
        steps:
          - Share the files through your company's cloud storage.
          - If you must use a drive, ask IT for an approved, encrypted one.
