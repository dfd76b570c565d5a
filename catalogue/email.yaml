id: email
name: IMAP and SMTP
reference: https://docs.python.org/3/library/imaplib.html
packages:
  python: [imaplib, smtplib, aiosmtplib, imap_tools, imapclient]
  js: [nodemailer, imapflow, resend, '@sendgrid/mail']
rules:
  - { is: input, match: [fetch, fetchOne, uid], from: message }
  - { is: send, match: sendmail, value: [2, msg] }
  - { is: send, match: [send_message, sendMail, send], value: 0 }
