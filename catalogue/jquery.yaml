id: jquery
name: jQuery
reference: https://api.jquery.com
packages:
  js: [global]
rules:
  - { is: input, match: [$.val, jQuery.val], from: user }
  - { is: fetch, match: [$.ajax, $.post, $.getJSON, jQuery.ajax, jQuery.post], url: [0, url] }
