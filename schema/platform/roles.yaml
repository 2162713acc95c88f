# yaml-language-server: $schema=../../generated/platform/roles.schema.json
# What each role may do. Anything that is not listed is denied.
roles:
  owner:
    label: Owner
    permissions:
      - applications.submit
      - applications.review
      - audit.view
      - characters.correct
      - characters.create
      - characters.import
      - characters.note
      - characters.play
      - encounters.create
      - encounters.manage
      - events.manage
      - rules.edit
      - rules.publish
      - scenes.review
      - scenes.submit
      - settings.manage
      - staff.view
      - users.erase
      - users.manage
  admin:
    label: Admin
    house: [permissions]
    permissions:
      - applications.submit
      - applications.review
      - audit.view
      - characters.correct
      - characters.create
      - characters.import
      - characters.note
      - characters.play
      - encounters.create
      - encounters.manage
      - events.manage
      - rules.edit
      - rules.publish
      - scenes.review
      - scenes.submit
      - staff.view
      - users.manage
  reviewer:
    label: Reviewer
    house: [permissions]
    permissions:
      - applications.submit
      - applications.review
      - audit.view
      - characters.note
      - characters.play
      - encounters.create
      - encounters.manage
      - scenes.review
      - scenes.submit
      - staff.view
  player:
    label: Player
    permissions:
      - applications.submit
      - characters.play
      - encounters.create
      - scenes.submit
