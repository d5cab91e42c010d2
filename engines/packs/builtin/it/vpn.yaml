# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: VPN and remote access
about:
  - the VPN isn't working
  - I can't connect to the company network from home
  - I can't reach internal systems remotely
questions:
  fails:
    text: Does the VPN fail to connect at all?
    help: Open the VPN app and press Connect. If it reaches Connected, answer no.
  no_internet:
    text: Do ordinary websites also fail with the VPN turned off?
    help: Disconnect the VPN and open a well-known site.
  refused: Does the VPN say that your sign-in failed or was denied?
  new_password: Have you changed your work password in the last few days?
  first_time: Is this the first time that you have used the VPN with this account?
  certificate: Does the VPN's error mention a certificate?
  update: Does the VPN say that it or your computer needs an update?
  public: Are you on a hotel, café, train or guest network?
  colleagues:
    text: Do your colleagues have the same VPN trouble right now?
    help: Ask one who is also working remotely.
    cost: 2
  frozen: Is the VPN app frozen, or saying that its service isn't running?
  office: Are you in the office, on its own network?
  drops: Does the VPN connect and then drop?
  regular: Does it drop after about the same length of time, every time?
  internal: Does the VPN say Connected while company sites or drives won't open?
  slow: Is everything much slower with the VPN on?
  desktop: Is the trouble with Remote Desktop to another computer?
possibilities:
  Cannot connect:
    yes: fails
    members:
      There is no internet under the VPN:
        prior: 3
        yes: no_internet
        maybe: public
        symptoms: [the VPN says no network connection, the VPN server is unreachable and nothing else loads]
        steps:
          - Disconnect the VPN, join your Wi-Fi again and finish any sign-in page that it shows.
          - Once an ordinary website loads, connect the VPN.
      The VPN has your old password saved:
        prior: 3
        yes: refused
        probably: new_password
        symptoms: [VPN login failed, VPN authentication failed since I changed my password]
        steps:
          - Sign out in the VPN app and clear its saved password.
          - Type your current password once. Stop after two failures, or the account may lock.
      Your account has no VPN access yet:
        yes: refused first_time
        cost: 2
        symptoms: [I'm new and the VPN says I'm not authorised, VPN access denied]
        steps:
          - Check the server address against your company's set-up guide.
          - Ask your manager to request VPN access. Once it is granted, sign out and in again.
      The VPN certificate has expired:
        yes: certificate
        cost: 2
        symptoms: [VPN certificate validation failure, the VPN says no valid certificate]
        steps:
          - Check that the computer's date and time are right. Don't click past the warning.
          - Sync the device in your company's portal app to renew the certificate, then restart.
      The VPN needs an update first:
        prior: 2
        yes: update
        cost: 2
        symptoms: [the VPN says my device is not compliant, VPN client version not supported]
        steps:
          - Install system updates, and update the VPN app from your company's software portal.
          - Restart and connect again.
      This network blocks VPNs:
        yes: public
        symptoms: [the VPN won't connect at the hotel, the VPN times out on public wifi]
        steps:
          - Turn on your phone's hotspot and join it. Mind roaming charges abroad.
          - Connect the VPN again.
      The VPN gateway is down:
        yes: colleagues
        symptoms: [nobody can get on the VPN, VPN gateway not responding]
        steps:
          - Choose another gateway or region in the VPN app, if it lists one.
          - Otherwise look at your IT status page and try again in 15 minutes.
      The VPN app is stuck:
        prior: 3
        probably: frozen
        symptoms: [the VPN is stuck on connecting, VPN service not available]
        steps:
          - Quit the VPN app from its icon beside the clock, and close any personal VPN.
          - Open it again. If it is still stuck, restart the computer.
      The VPN isn't needed in the office:
        yes: office
        symptoms: [the VPN won't connect from my desk in the office]
        steps:
          - Leave the VPN off, since many gateways refuse connections from inside.
          - Open the site or drive that you wanted directly.
  An unsteady connection drops the VPN:
    prior: 2
    yes: drops
    maybe: public slow
    symptoms: [the VPN keeps disconnecting, the VPN reconnects every few minutes]
    steps:
      - Move nearer to the router or use a network cable.
      - Pause large downloads, then connect again.
  The VPN session reaches its time limit:
    yes: drops regular
    symptoms: [the VPN kicks me off after eight hours, VPN session expired]
    steps:
      - Connect again. The limit is a security setting.
      - Reconnect just before long calls or transfers, so that it doesn't fall in the middle.
  Company addresses aren't found through the VPN:
    prior: 2
    yes: internal
    symptoms: [the VPN is connected but I can't open the intranet, internal sites don't load on VPN]
    steps:
      - Disconnect the VPN, close the browser, and connect again.
      - Use the site's full address, with the company's domain at the end.
  The VPN is using a distant gateway:
    yes: slow
    maybe: colleagues
    symptoms: [the VPN is really slow, the internet crawls when I'm on the VPN]
    steps:
      - Choose the gateway nearest to you in the VPN app.
      - Pause file syncing and video that you don't need.
  The remote computer is off or asleep:
    yes: desktop
    maybe: internal
    cost: 2
    symptoms: [remote desktop can't connect to my office PC, RDP can't find the computer]
    steps:
      - Connect the VPN first, and check the computer's full name.
      - Ask someone on site to wake that computer or switch it on.
