id: claude-cli
name: Claude Code
reference: https://docs.claude.com/en/docs/claude-code/cli-reference
packages: {}
programs:
  - command: claude
    except: [--version, -v, --help, auth, config, doctor, install, mcp, plugin, setup-token, update]
    resumes: [--resume, -r, --continue, -c, --session-id]
