"""Only the game, as /guess, in a python-telegram-bot application. Needs TELEGRAM_TOKEN."""

import os

from telegram import Update
from telegram.ext import Application, CommandHandler, ContextTypes, MessageHandler, filters

import askwise


async def ping(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    if update.message:
        await update.message.reply_text("pong")


async def fallback(update: Update, _: ContextTypes.DEFAULT_TYPE) -> None:
    if update.message:
        await update.message.reply_text("I don't understand.")


server = os.environ.get("TELEGRAM_API_URL", "https://api.telegram.org")
app = Application.builder().token(os.environ["TELEGRAM_TOKEN"]).base_url(f"{server}/bot").build()
app.add_handler(CommandHandler("ping", ping))
plugin = askwise.mount(app, features=["game"], commands={"play": "guess"})
app.add_handler(MessageHandler(filters.TEXT & ~filters.COMMAND & plugin.not_taken, fallback))

if __name__ == "__main__":
    app.run_polling(allowed_updates=Update.ALL_TYPES)
