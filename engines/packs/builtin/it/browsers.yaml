# Model-labelled: a language model wrote these causes, answers and priors. They are general advice.
title: Browsers and websites
about:
  - a website isn't working
  - I have a problem with Chrome, Edge, Firefox or Safari
  - a web page won't load properly
questions:
  one_site: Is the trouble with just one website?
  private_fine:
    text: Does it work in a private window?
    help: Choose New incognito, InPrivate or private window from the browser's menu, and try there.
    cost: 2
  loop: Does signing in send you round in circles?
  wrong_account: Does the site open with the wrong account?
  blocker: Do you use an ad blocker or a similar extension?
  server_error: Does the page show an error such as 500, 502 or 503?
  not_private: Does the browser warn that the connection isn't private?
  policy: Does a page say that your organisation has blocked the site?
  unsupported: Does the site say that your browser isn't supported?
  popup: Does a button that should open a window or a download do nothing?
  zoomed: Is the page far too large or too small?
  hijacked: Has your search engine or home page changed by itself?
  adverts: Do adverts pop up in the corner of the screen?
  bookmarks: Are your bookmarks or saved passwords missing?
possibilities:
  One site:
    yes: one_site
    members:
      The browser has a stale copy of the page:
        prior: 3
        yes: private_fine
        symptoms: [the page looks broken or out of date, the site works for others but not for me]
        steps:
          - Press Ctrl+Shift+R, or Cmd+Shift+R on a Mac.
          - If that fails, clear cached images and files in the browser's privacy settings, and nothing else.
      The site's cookies are damaged:
        prior: 3
        yes: private_fine loop
        symptoms: [the site keeps sending me back to the login page, too many redirects]
        steps:
          - Click the icon left of the address and delete this site's cookies, which signs you out of it.
          - Open the site from its main address and sign in.
      The browser is signed in to another account:
        prior: 2
        yes: private_fine wrong_account
        symptoms: [the site logs me in with my personal account, I can't switch accounts in the browser]
        steps:
          - Click the picture in the browser's toolbar and add a profile for work.
          - Open the site in that profile and sign in with your work account only.
      An extension is breaking the page:
        prior: 2
        yes: private_fine blocker
        maybe: popup
        symptoms: [buttons on the page don't work, parts of the website are missing]
        steps:
          - Pause your ad blocker for this site and reload.
          - If that fails, turn off the extensions that you added, one at a time.
      The site itself is down:
        prior: 2
        probably: server_error
        symptoms: [502 bad gateway, the website says service unavailable]
        steps:
          - Look at the service's status page, and try again in 15 minutes.
          - If you were paying or submitting something, check whether it went through before you repeat it.
      The site's certificate is faulty:
        yes: not_private
        symptoms: [your connection is not private on one site, the site's certificate has expired]
        steps:
          - Don't continue past the warning or enter a password there.
          - Check the address for a typing mistake. If it is right, tell the site's owner.
      The company's filter blocks the site:
        yes: policy
        symptoms: [this website is blocked by the administrator, the web filter blocks a site I need]
        steps:
          - Use the block page's link to ask for a review, with the address and why you need it.
          - Don't go round the filter with a proxy or a personal VPN.
      The browser is out of date:
        yes: unsupported
        symptoms: [the site says my browser is not supported]
        steps:
          - Open About in the browser's menu, let it update, and relaunch it.
          - Or use another browser that your company provides.
      A pop-up or download is blocked:
        prior: 2
        yes: popup
        symptoms: [nothing happens when I click download, pop-up blocked]
        steps:
          - Click the small blocked icon at the right of the address bar.
          - Allow pop-ups or downloads for this site only, if you trust it, and try again.
      The page is zoomed:
        yes: zoomed
        maybe: private_fine
        symptoms: [the web page is suddenly huge, text on the website is tiny]
        steps:
          - Press Ctrl+0, or Cmd+0 on a Mac.
  The computer's clock is wrong:
    yes: not_private
    symptoms: [every website gives a certificate error, your clock is ahead or behind]
    steps:
      - Set the date, time and time zone to automatic in the computer's settings.
      - Reopen the browser. If the warnings stay, don't click past them.
  An unwanted extension has taken over searches:
    yes: hijacked
    maybe: adverts private_fine
    symptoms: [my search engine changed by itself, my searches get redirected]
    steps:
      - Note the names of extensions that you didn't choose, remove them, and set your search engine again.
      - Tell IT their names, since an extension can read the pages that you open.
  A site is sending notifications:
    yes: adverts
    symptoms: [ads keep popping up in the corner, annoying notifications from Chrome]
    steps:
      - Don't click them. Open the browser's Site settings > Notifications.
      - Remove every site that you don't recognise.
  The browser has opened another profile:
    yes: bookmarks
    maybe: wrong_account
    symptoms: [my bookmarks have disappeared, my favourites and saved passwords are gone]
    steps:
      - Click the picture in the toolbar and choose your usual profile, or sign in to turn on sync.
      - Press Ctrl+Shift+B, or Cmd+Shift+B on a Mac, in case the bar is only hidden.
