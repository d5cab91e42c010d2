# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Wi-Fi and internet
about:
  - the wifi isn't working
  - I can't connect to the wireless network
  - I have no internet connection
  - my connection is slow and keeps dropping
questions:
  cannot_join:
    text: Does the computer fail to join the Wi-Fi network at all?
    help: Click the Wi-Fi icon beside the clock. If your network says Connected, answer no.
  no_networks:
    text: Is the list of Wi-Fi networks empty or missing?
    help: Click the Wi-Fi icon beside the clock and look for any network names, even the neighbours'.
  airplane:
    text: Is there an aeroplane icon beside the clock, or is the Wi-Fi switch off?
    help: The switch is at the top of the menu that opens from the network icon.
  password_refused: Does it say that the Wi-Fi password is wrong, or keep asking for it?
  work_login:
    text: Does this Wi-Fi network use your own work user name and password?
    help: Office networks often do. Home and guest networks have one password for everybody.
  certificate: Does joining the network show a message about a certificate?
  nothing_loads:
    text: Does it say Connected while no website loads?
    help: Try two well-known sites in your browser.
  public: Are you on a hotel, café, train or guest network?
  others:
    text: Do other devices on the same network have the same trouble?
    help: Try a website on your phone with its mobile data off, or ask someone nearby.
    cost: 2
  dns:
    text: Does the browser's error mention DNS, or a server that can't be found?
    help: Look at the small print under the error, such as DNS_PROBE_FINISHED.
  proxy: Does the browser's error mention a proxy?
  unsteady: Does the connection work, but slowly or with drops?
  weak:
    text: Does the Wi-Fi icon show only one or two bars?
    help: The icon is beside the clock. A strong signal fills it.
  after_sleep: Does the connection drop mainly after the computer has slept or been idle?
  cable: Are you connected by a network cable?
possibilities:
  Cannot join:
    yes: cannot_join
    members:
      Wi-Fi is switched off:
        prior: 3
        yes: no_networks airplane
        symptoms: [wifi is greyed out, there is an airplane icon where the wifi was]
        steps:
          - Click the network icon beside the clock.
          - Turn airplane mode off and Wi-Fi on. Some laptops also have a key with an aerial on it.
          - Choose your network from the list.
      The Wi-Fi adapter has stopped responding:
        yes: no_networks
        maybe: after_sleep
        cost: 2
        symptoms: [the wifi option has disappeared, no networks found, no wireless adapter detected]
        steps:
          - Save your work and choose Restart, since Shut down does not always reset the adapter.
          - If networks are still missing on Windows, run Settings > System > Troubleshoot > Other troubleshooters > Network and Internet.
      The saved Wi-Fi password is out of date:
        prior: 3
        yes: password_refused
        maybe: public
        symptoms: [it says incorrect password for the wifi, can't connect to this network since the router changed]
        steps:
          - In Wi-Fi settings, open the known networks, choose this one and select Forget.
          - Join it again with the current password, from the router's label or from whoever runs the network.
      The office Wi-Fi still has your old work password:
        prior: 2
        yes: password_refused work_login
        symptoms: [office wifi stopped after I changed my password, corporate wireless keeps asking for credentials]
        steps:
          - In Wi-Fi settings, forget the office network, and do the same on your phone.
          - Join it again with your user name and your newest password.
      The Wi-Fi certificate has expired:
        yes: certificate work_login
        cost: 2
        symptoms: [can't connect because you need a certificate to sign in, wifi certificate not trusted]
        steps:
          - Don't accept a certificate that you don't recognise.
          - Get online by cable or the guest network, and sync the device in your company's portal app.
          - Restart and join the office network again.
  Connected with no internet:
    yes: nothing_loads
    members:
      The network's sign-in page is waiting:
        prior: 2
        yes: public
        maybe: others dns
        symptoms: [hotel wifi connects but nothing loads, the guest wifi login page doesn't appear]
        steps:
          - Disconnect the VPN for a moment, if your company allows that.
          - Open http://example.com in a browser, which brings up the network's own page.
          - Accept its terms, without giving your work password, then reconnect the VPN.
      The router or the internet line is down:
        prior: 3
        yes: others
        maybe: dns cable
        cost: 2
        symptoms: [connected but no internet on any device, the internet is down for the whole house]
        steps:
          - At home, unplug the router for 30 seconds, plug it in and wait five minutes. Don't press its Reset button.
          - If that fails, look at your provider's status page on your phone.
          - In an office, leave the equipment alone and tell IT which area is affected.
      The computer has a stale network address:
        prior: 2
        probably_not: cable
        symptoms: [connected without internet only on my laptop, no valid IP configuration, self-assigned IP address, I lost the connection on my laptop]
        steps:
          - Turn Wi-Fi off for ten seconds, then on.
          - If that fails, forget the network and join it again. Have its password ready.
      Site names are not being looked up:
        yes: dns
        symptoms: [DNS server not responding, server IP address could not be found on every site]
        steps:
          - Disconnect and reconnect the network, and the VPN if you use one.
          - On Windows, open Command Prompt and run ipconfig /flushdns. On a Mac, restart.
      A proxy setting doesn't suit this network:
        yes: proxy
        symptoms: [unable to connect to the proxy server, internet works in the office but not at home]
        steps:
          - Connect the VPN, since a company proxy is often reachable only through it.
          - If you added a proxy yourself, turn it off in network settings. Leave one that your company set.
  Slow or dropping:
    yes: unsteady
    members:
      The Wi-Fi signal is weak:
        prior: 3
        yes: weak
        maybe: others public
        symptoms: [wifi keeps cutting out in this room, poor signal far from the router]
        steps:
          - Move nearer to the router, with as few walls between as you can.
          - Turn Wi-Fi off and on, so that the computer picks the nearest access point.
      The network is overloaded:
        prior: 2
        yes: others
        maybe: public cable
        symptoms: [the internet is very slow for everyone, slow downloads at busy times]
        steps:
          - Pause video streams, large downloads and backups on the network.
          - Join the router's 5 GHz network if it has one, or use a cable.
      Power saving turns the Wi-Fi off:
        yes: after_sleep
        symptoms: [wifi disconnects when the laptop wakes up, I lose the connection when on battery]
        steps:
          - Plug in the charger and turn off battery saver or low power mode.
          - Install waiting system updates, which bring new Wi-Fi drivers, and restart.
  The network cable is loose:
    yes: cable
    maybe: unsteady nothing_loads
    symptoms: [ethernet is not working, network cable unplugged, no wired connection at my desk]
    steps:
      - Push the cable in at both ends until it clicks, and look for a light beside the socket.
      - If there is no light, try another cable or wall socket.
