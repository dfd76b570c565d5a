id: langchain-chroma
name: LangChain's Chroma for Python
reference: https://python.langchain.com/api_reference/chroma/
packages:
  python: [langchain, langchain_*]
rules:
  # The JavaScript class of this name always talks to a server.
  - { is: storage, match: Chroma, when: 2, at: 2 }
  - is: storage
    match: [Chroma, Chroma.*from_*]
    at: [persist_directory, client, client_settings, host, chroma_cloud_api_key]
    volatile: true
