"""Only the game, as /guess, in a python-telegram-bot application. Needs TELEGRAM_TOKEN."""

import os

from telegram import Update
from telegram.ext import Application, CommandHandler, ContextTypes

import askwise


async def ping(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    if update.message:
        await update.message.reply_text("pong")


server = os.environ.get("TELEGRAM_API_URL", "https://api.telegram.org")
app = Application.builder().token(os.environ["TELEGRAM_TOKEN"]).base_url(f"{server}/bot").build()
app.add_handler(CommandHandler("ping", ping))
askwise.mount(app, features=["game"], commands={"play": "guess"})

if __name__ == "__main__":
    app.run_polling(allowed_updates=Update.ALL_TYPES)
