id: crewai-yaml
name: CrewAI's YAML
reference: https://docs.crewai.com/concepts/crews
host: { kind: crew }
