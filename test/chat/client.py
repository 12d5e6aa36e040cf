"""A day's work through Slack's own client library, with its default address."""
import os, sys, urllib.request
from slack_sdk import WebClient, WebhookClient
from slack_sdk.errors import SlackApiError

token = open(os.path.expanduser("~/.config/slack/token")).read().strip()
slack = WebClient(token=token)
assert slack.auth_test()["user"] == "ada"
people = {user["name"]: user for page in slack.users_list(limit=3) for user in page["members"]}
assert len(people) == 8 and people["gil"]["is_restricted"]
pages = slack.conversations_list(types=["public_channel", "private_channel"], limit=2)
channels = {channel["name"]: channel for page in pages for channel in page["channels"]}
assert sorted(channels) == ["client", "dev", "general", "leads"] and channels["client"]["is_ext_shared"]

dev = channels["dev"]["id"]
block = {"type": "section", "text": {"type": "mrkdwn", "text": "*Release* is ready"}}
ts = slack.chat_postMessage(channel="#dev", text="Release", blocks=[block])["ts"]
slack.chat_update(channel=dev, ts=ts, text="Release 2 is ready")
slack.reactions_add(channel=dev, timestamp=ts, name="tada")
slack.pins_add(channel=dev, timestamp=ts)
slack.conversations_mark(channel=dev, ts=ts)
file = slack.files_upload_v2(channel=dev, file="report.txt", initial_comment="Figures", thread_ts=ts)["file"]
request = urllib.request.Request(file["url_private"], headers={"Authorization": f"Bearer {token}"})
assert urllib.request.urlopen(request).read() == open("report.txt", "rb").read()
parent, reply = slack.conversations_replies(channel=dev, ts=ts)["messages"]
assert parent["reactions"][0]["count"] == 1 and parent["edited"] and reply["files"][0]["name"] == "report.txt"
assert slack.search_messages(query="release in:dev")["messages"]["total"] == 1
assert WebhookClient(sys.argv[1]).send(text="Deployed").body == "ok"

group = slack.conversations_open(users=[people["sam"]["id"], people["lee"]["id"]])["channel"]
assert group["is_mpim"]
slack.chat_delete(channel=group["id"], ts=slack.chat_postMessage(channel=group["id"], text="Coffee?")["ts"])
new = slack.conversations_create(name="launch", is_private=True)["channel"]["id"]
slack.conversations_invite(channel=new, users=[people["sam"]["id"], people["kit"]["id"]])
slack.conversations_setTopic(channel=new, topic="Launch day")
slack.conversations_kick(channel=new, user=people["kit"]["id"])
assert len(slack.conversations_members(channel=new)["members"]) == 2
slack.conversations_archive(channel=new)
try:
    slack.chat_postMessage(channel=new, text="Anybody?")
except SlackApiError as error:
    print(error.response["error"])
